"""Reads the learned weights of one network from the file that `lab.santorini` writes.

The file holds little-endian 16-bit values, in this order:

    FORMAT_VERSION
    hidden layer:   a row of WIDTH weights for each feature, then WIDTH biases
    output layer:   a row of WIDTH weights for each phase, then a bias for each phase
    move ordering:  a score for each pattern (see patterns.py)

A file of version 1 has no rows for outlooks, and no scores for build settings. Its network knows less, and is
quicker.
"""

from gameai.errors import BadInput
from gameai.natives.arrays import Int16Array
from gameai.natives.resources import read_int16s
from gameai.santorini.champion.features import FEATURES, FIRST_ASCENT, PHASES
from gameai.santorini.champion.patterns import FIRST_BUILD_SETTING, PATTERNS
from gameai.vectors.kernels import WIDTH

FORMAT_VERSION = 2


def counts_in(version):
    # type: (int) -> tuple[int, int]
    """How many features and how many patterns a file of this version has."""
    return (FIRST_ASCENT, FIRST_BUILD_SETTING) if version == 1 else (FEATURES, PATTERNS)


def weights_path(name):
    # type: (str) -> str
    """Where a file lies in the `gameai` folder. The network that plays is named after its rules."""
    return "santorini/champion/%s.bin" % name


def cost_weights_name(rules):
    # type: (str) -> str
    """The name of the network that predicts what a proof will cost."""
    return rules + "-costs"


class Weights(object):
    """Never changed once read, so that threads can share them."""

    def __init__(self, name):
        # type: (str) -> None
        """Read the file that ships beside this one."""
        self.values = read_int16s(weights_path(name))
        version = self.values[0] if len(self.values) > 0 else 0
        features, patterns = counts_in(version)
        length = 1 + (features + 1 + PHASES) * WIDTH + PHASES + patterns
        if len(self.values) != length or not 1 <= version <= FORMAT_VERSION:
            raise BadInput("%s does not fit this network: train it again" % weights_path(name))
        self.cursor = 1
        self.has_outlooks = features > FIRST_ASCENT
        self.rows = [self.take(WIDTH) for _ in range(features)]
        self.biases = self.take(WIDTH)
        self.outputs = [self.take(WIDTH) for _ in range(PHASES)]
        self.output_biases = self.take(PHASES)
        self.pattern_scores = Int16Array(PATTERNS)
        self.pattern_scores.copy_from(self.values, self.cursor, 0, patterns)

    def take(self, count):
        # type: (int) -> Int16Array
        """The next values of the file."""
        part = Int16Array(count)
        part.copy_from(self.values, self.cursor, 0, count)
        self.cursor += count
        return part
