"""Definitions put into sentences. Nothing here runs until someone asks for words."""
