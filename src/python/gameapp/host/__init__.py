"""What the application needs of the machine. The jar supplies it in Java, and the tests in Python."""
