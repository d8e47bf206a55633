"""The screens of Tower."""
