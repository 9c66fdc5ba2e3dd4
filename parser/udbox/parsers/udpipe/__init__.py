"""UDPipe 1's own parser (Straka, Hajič, Straková and Hajič jr., 2015): the baseline of 2017."""

FILES = ()  # its weights are in the bundle's UDPipe model
