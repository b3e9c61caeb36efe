"""What every panel is drawn with: styled text, boxes, pegs and colors."""
