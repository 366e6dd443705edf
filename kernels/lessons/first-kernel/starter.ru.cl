__kernel void add(__global const float *a, __global const float *b, __global float *c)
{
    // TODO: узнайте номер этого рабочего элемента и сложите его пару чисел.
}
