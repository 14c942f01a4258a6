"""The application: all that the terminal, the server and UGI decide. `api.py` is its way in."""
