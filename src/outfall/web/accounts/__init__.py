"""Accounts and signing in. An account is the only record that spans towns."""
