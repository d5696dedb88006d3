"""The pages and API of a household's people, who bring together faces, binders and games."""
