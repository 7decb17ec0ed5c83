"""What is kept on the device, and the file that moves it to another."""
