import os

# The tests read English, whatever their runner does.
os.environ["TALLYDECK_LANGUAGE"] = "en"
