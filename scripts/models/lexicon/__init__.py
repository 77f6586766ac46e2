"""Builds the lexicon that lets a model of English read the other languages of the EU: see docs/languages.md."""
