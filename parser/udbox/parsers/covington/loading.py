from udbox.parsers.covington.parser import SWITCHES as SWITCHES
