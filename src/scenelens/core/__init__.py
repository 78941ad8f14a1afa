"""What every other package builds on: errors, options, array types and box arithmetic."""
