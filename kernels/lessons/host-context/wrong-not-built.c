#include "lab.h"

int main(void)
{
    size_t n;
    float *a = lab_input("a", &n);
    float *b = lab_input("b", &n);
    float *c = lab_input("c", &n);
    cl_int status = CL_SUCCESS;

    cl_platform_id platforms[16];
    cl_uint platformCount = 0;
    CHECK(clGetPlatformIDs(16, platforms, &platformCount));
    cl_device_id device = NULL;
    for (cl_uint p = 0; p < platformCount && p < 16 && !device; ++p)
        clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 1, &device, NULL);

    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    CHECK(status);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    CHECK(status);

    const char *source = lab_source();
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
    CHECK(status);
    cl_kernel kernel = clCreateKernel(program, "add", &status);
    CHECK(status);

    cl_mem bufferA = clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, n * sizeof(float), a, &status);
    CHECK(status);
    cl_mem bufferB = clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, n * sizeof(float), b, &status);
    CHECK(status);
    cl_mem bufferC = clCreateBuffer(context, CL_MEM_WRITE_ONLY, n * sizeof(float), NULL, &status);
    CHECK(status);

    CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &bufferA));
    CHECK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &bufferB));
    CHECK(clSetKernelArg(kernel, 2, sizeof(cl_mem), &bufferC));
    cl_int count = (cl_int)n;
    CHECK(clSetKernelArg(kernel, 3, sizeof(cl_int), &count));

    size_t local = 64;
    size_t global = (n + local - 1) / local * local;
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL));
    CHECK(clEnqueueReadBuffer(queue, bufferC, CL_TRUE, 0, n * sizeof(float), c, 0, NULL, NULL));
    lab_result("c", c, n);

    clReleaseMemObject(bufferA);
    clReleaseMemObject(bufferB);
    clReleaseMemObject(bufferC);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    free(a);
    free(b);
    free(c);
    return 0;
}
