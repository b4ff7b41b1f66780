# Escriu el programa sota aquesta línia.
