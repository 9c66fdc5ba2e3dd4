"""Words to vectors in context: embeddings, the BiLSTM, and the mix of a pretrained encoder's layers."""
