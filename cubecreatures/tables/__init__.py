"""What drafts and games share: seats, invitations, versions and waking bots."""
