"""What every app stands on: refusals, the API's error shape, share links and page parts."""
