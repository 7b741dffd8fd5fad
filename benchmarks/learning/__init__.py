"""The parts of the learner model's benchmarks."""
