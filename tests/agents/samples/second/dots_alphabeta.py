from gameai.agent import Agent
import random


class DotsAgent(Agent):
    """
    Alpha-beta for dots and boxes. The same player can move twice in a row so
    I check whose turn it is every time instead of flipping the sign.
    """

    def choose_move(self, position, thinking):
        self.player = position.side_to_move()
        self.thinking = thinking
        self.out_of_time = False
        self.random = random.Random(self.rng.below(1000000))

        moves = position.legal_moves()
        self.random.shuffle(moves)
        best_move = moves[0]

        for depth in range(1, len(moves) + 1):
            result = self.alphabeta(position, depth, -float("inf"), float("inf"), moves)
            if self.out_of_time:
                break
            best_move = result["move"]
            thinking.report([best_move], int(result["score"]), depth, depth == len(moves))
        return best_move

    def sides_left(self, position, line):
        board = position.board
        boxes = [board.first_box[line], board.second_box[line]]
        return [position.missing[b] for b in boxes if b != board.outside]

    def order_moves(self, position, moves):
        captures = []
        safe = []
        risky = []
        for move in moves:
            left = self.sides_left(position, move)
            if 1 in left:
                captures.append(move)
            elif 2 in left:
                risky.append(move)
            else:
                safe.append(move)
        return captures + safe + risky

    def evaluate(self, position):
        score = position.points(self.player) - position.points(1 - self.player)
        for box in range(position.board.box_count):
            if position.missing[box] == 1:
                bonus = 0.5 * position.board.values[box]
                score += bonus if position.side_to_move() == self.player else -bonus
        return score

    def alphabeta(self, position, depth, alpha, beta, moves=None):
        if self.thinking.visit():
            self.out_of_time = True
        if self.out_of_time or depth == 0 or position.is_over():
            return {"move": None, "score": self.evaluate(position)}

        if moves is None:
            moves = position.legal_moves()
        maximizing = position.side_to_move() == self.player
        best = {"move": None, "score": -float("inf") if maximizing else float("inf")}

        for move in self.order_moves(position, moves):
            position.play(move)
            score = self.alphabeta(position, depth - 1, alpha, beta)["score"]
            position.undo(move)
            if maximizing:
                if score > best["score"]:
                    best = {"move": move, "score": score}
                alpha = max(alpha, score)
            else:
                if score < best["score"]:
                    best = {"move": move, "score": score}
                beta = min(beta, score)
            if beta <= alpha or self.out_of_time:
                break
        return best
