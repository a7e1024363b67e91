# A counter: A adds one, and sends the count by radio to any other counter.
count = 0

def on_button_pressed_a():
    global count
    count += 1
    radio.send_number(count)
    basic.show_number(count)
input.on_button_pressed(Button.A, on_button_pressed_a)

def on_received_number(received):
    global count
    count = received
    basic.show_number(count)
radio.on_received_number(on_received_number)

radio.set_group(1)
basic.show_number(count)
