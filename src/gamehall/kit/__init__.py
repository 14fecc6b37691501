"""What games are made of: the contract, words, cards, chance and money. It knows no game and no hall."""
