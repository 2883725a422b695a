"""What a server needs besides its pages: shared storage, a health check, a log and a clean stop."""
