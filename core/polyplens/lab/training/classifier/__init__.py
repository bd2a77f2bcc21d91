"""Training the frame classifier: first its encoder, then its memory."""
