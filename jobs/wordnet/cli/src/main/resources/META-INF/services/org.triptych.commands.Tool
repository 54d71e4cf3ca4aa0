org.triptych.wordnet.cli.WordnetTool
