org.triptych.sentences.cli.SentencesTool
