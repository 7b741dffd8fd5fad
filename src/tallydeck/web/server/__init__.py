"""Serving: the app, its middleware, the local network and background work."""
