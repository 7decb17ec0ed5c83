"""Reads the links and the stored data of earlier formats into today's. Nothing writes them."""
