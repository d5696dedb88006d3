"""What a scoreboard's page is sent."""
