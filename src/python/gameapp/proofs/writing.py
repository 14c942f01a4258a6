"""The file that `solve --proof` writes. It appears only once it is whole."""

from gameai.agent import Agent
from gameai.analysis import Analysis
from gameai.errors import BadInput
from gameai.proof.claim import HEADER_START, Claim
from gameai.proof.writer import Output, ProofWriter
from gameai.thinking import Thinking
from gameapp.host.files import Appender, Files


class ProofFile(Output):
    """Takes the lines of one proof."""

    def __init__(self, files: Files, path: str) -> None:
        """Refuse a file that cannot or should not be written now, and not after a long search."""
        self.files = files
        self.path = path
        self.line_count = -1  # The header does not count.
        try:
            if files.exists(path) and not self.may_be_replaced():
                raise BadInput(
                    f"{path} exists and is not a proof, so it is left as it is: choose another name"
                )
            files.make_folder(files.beside(path, ""))
            self.draft = files.new_draft(path)
            self.text: Appender = files.append(self.draft, 0)
        except OSError as failure:
            raise self.refusal(failure) from None

    def may_be_replaced(self) -> bool:
        """Whether what is there is an empty file, or another proof."""
        if not self.files.is_file(self.path):
            return False
        reader = self.files.read(self.path)
        beginning = reader.read_line(len(HEADER_START))
        reader.close()
        return beginning in (None, HEADER_START)

    def refusal(self, failure: OSError) -> BadInput:
        """The error to show."""
        return BadInput(f"cannot write {self.path}: {failure}")

    def write(self, line: str) -> None:
        """Add a line. The proof's writer calls this."""
        self.text.write(line + "\n")
        self.line_count += 1

    def write_proof(self, claim: Claim, solver: Agent, thinking: Thinking) -> Analysis:
        """Write the winner's whole strategy, and give the last result of the solver."""
        try:
            ProofWriter(solver, thinking, self).write(claim)
            self.text.close()
            self.files.move(self.draft, self.path)
        except OSError as failure:
            raise self.refusal(failure) from None
        return thinking.best
