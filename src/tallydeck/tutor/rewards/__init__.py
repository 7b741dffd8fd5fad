"""What a child earns: stars for right answers, prizes for stars, and landmarks for days."""
