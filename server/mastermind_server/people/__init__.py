"""Who is who: cards, and what is kept for the people who hold them."""
