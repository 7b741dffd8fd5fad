"""Programs that rebuild the coaches' learned weights. Playing needs none of them."""
