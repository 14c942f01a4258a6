from collections import deque
from dataclasses import dataclass, field
from typing import Dict, List, Set


@dataclass
class Box:
    index: int
    value: int
    open_lines: Set[int] = field(default_factory=set)

    @property
    def degree(self) -> int:
        return len(self.open_lines)


class BoxGraph:
    """The strings-and-coins view of the board."""

    def __init__(self, position):
        board = position.board
        self.boxes: List[Box] = [Box(i, board.values[i]) for i in range(board.box_count)]
        self.by_line: Dict[int, List[Box]] = {}
        for line in position.legal_moves():
            for i in (board.first_box[line], board.second_box[line]):
                if i != board.outside:
                    self.boxes[i].open_lines.add(line)
                    self.by_line.setdefault(line, []).append(self.boxes[i])

    def __iter__(self):
        return iter(self.by_line)

    def __getitem__(self, line: int) -> List[Box]:
        return self.by_line[line]

    def chain_from(self, line: int) -> List[Box]:
        """The boxes that drawing this line gives away."""
        queue = deque(self[line])
        found = {}
        while queue:
            box = queue.popleft()
            if box.degree != 2 or box.index in found:
                continue
            found[box.index] = box
            for other in box.open_lines:
                queue.extend(b for b in self[other] if b is not box)
        return list(found.values())
