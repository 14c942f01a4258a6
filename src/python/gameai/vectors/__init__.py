"""The inner loops of a neural network, which the JVM can run with vector instructions."""
