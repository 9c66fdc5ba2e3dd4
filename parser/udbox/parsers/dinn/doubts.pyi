from udbox.nn.weights import Floats
from udbox.parsers.dinn.beam import Beam

def arc_probabilities(beam: Beam) -> Floats: ...
