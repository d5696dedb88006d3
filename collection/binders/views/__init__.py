"""The pages of the Collect tab."""
