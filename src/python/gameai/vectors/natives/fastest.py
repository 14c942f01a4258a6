"""The fastest way that this runtime has to run the Santorini network's inner loops."""

from gameai.vectors.kernels import Kernels


def fastest_kernels():
    # type: () -> Kernels
    """Here the plain loops; on the JVM, vector instructions that give the same results."""
    return Kernels()
