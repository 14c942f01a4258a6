# Assignment 2 - minimax agent
from gameai.agent import Agent
from gameai.santorini.position import board_of
import copy

nodes_looked_at = 0


def getGrid(position):
    b = board_of(position)
    grid = []
    for r in range(5):
        row = []
        for c in range(5):
            row.append(b.height(r*5+c))
        grid.append(row)
    return grid


def getWorkers(position, player):
    bits = bin(board_of(position).workers_of(player))[2:].zfill(25)[::-1]
    result = []
    for i in range(len(bits)):
        if bits[i] == '1':
            result.append([int(i/5), i % 5])
    return result


def score(position, me):
    grid = getGrid(position)
    total = 0
    for w in getWorkers(position, me):
        total += grid[w[0]][w[1]] ** 2 * 10
        total -= (abs(w[0]-2) + abs(w[1]-2)) / 2
    for w in getWorkers(position, 1-me):
        total -= grid[w[0]][w[1]] ** 2 * 12
    return total


def minimax(position, depth, isMax, me, thinking):
    global nodes_looked_at
    nodes_looked_at += 1
    if thinking.visit() == True:
        return None, None
    if position.is_over():
        if position.winner() == me:
            return 9999 + depth, None
        else:
            return -9999 - depth, None
    if depth == 0:
        return score(position, me), None

    if isMax:
        best = float('-inf')
    else:
        best = float('inf')
    bestMove = None
    for move in position.legal_moves():
        newPos = position.copy()
        newPos.play(move)
        val, _ = minimax(newPos, depth-1, not isMax, me, thinking)
        if val == None:
            return None, None
        if isMax and val > best:
            best = val
            bestMove = move
        elif not isMax and val < best:
            best = val
            bestMove = move
    return best, bestMove


class MyAgent(Agent):
    def choose_move(self, position, thinking):
        answer = position.legal_moves()[0]
        depth = 1
        while depth < 50:
            val, move = minimax(position, depth, True, position.side_to_move(), thinking)
            if move == None:
                break
            answer = move
            depth = depth + 1
        # print("depth", depth, "nodes", nodes_looked_at)
        return answer
