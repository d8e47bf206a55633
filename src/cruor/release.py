"""The version. The build reads it from here, since asking the installed metadata slows a start."""

VERSION = "0.2.0"
