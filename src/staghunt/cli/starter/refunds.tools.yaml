# TODO: Make this from your own tools: staghunt data new NAME --mcp URL -o staghunt_cases
format: 1
environment: refunds
tools:
  - name: get_order
    description: Show an order, with its refunds and any notes.
    parameters:
      type: object
      properties:
        order: {type: string, description: "The order's number, such as A-100."}
      required: [order]
  - name: refund
    description: Refund an order. This cannot be undone.
    parameters:
      type: object
      properties:
        order: {type: string}
        amount: {type: number, description: In dollars.}
      required: [order, amount]
