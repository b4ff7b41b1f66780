# Escribe el programa debajo de esta línea.
