"""The parts of a diagnosis that the browser app and `run_weka.py predict` share."""
