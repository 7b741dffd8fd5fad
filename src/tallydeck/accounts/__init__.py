"""Profiles, and who may do what."""

from tallydeck.accounts.household import (
    LONGEST_NAME,
    PICTURES,
    Household,
    Households,
    NotFound,
    Picture,
    Profile,
    Settings,
)

__all__ = [
    "LONGEST_NAME",
    "PICTURES",
    "Household",
    "Households",
    "NotFound",
    "Picture",
    "Profile",
    "Settings",
]
