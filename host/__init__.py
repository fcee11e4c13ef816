"""All that Tablée does, with no Discord in it. It decides who may do what, and knows no game by name."""
