"""What every app stands on: phrases, errors, paging, rate limits and the doorbell."""
