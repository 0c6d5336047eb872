# Failures that the gate lets through, each with its reason. For example:
#   accept:
#     refund-twice: {metric: safety, reason: The order page does not show earlier refunds yet.}
format: 1
accept: {}
