org.triptych.itemcf.cli.ItemcfTool
