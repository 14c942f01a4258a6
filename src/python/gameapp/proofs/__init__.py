"""Writing and checking files of proofs."""
