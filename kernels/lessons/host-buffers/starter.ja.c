#include "lab.h"

int main(void)
{
    size_t n;
    float *a = lab_input("a", &n);
    float *b = lab_input("b", &n);
    float *c = lab_input("c", &n);
    cl_int status = CL_SUCCESS;

    cl_device_id device = lab_device();
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    CHECK(status);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
    CHECK(status);
    const char *source = lab_source();
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
    CHECK(status);
    CHECK(clBuildProgram(program, 1, &device, "", NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "add", &status);
    CHECK(status);

    cl_mem bufferA = clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, n * sizeof(float), a, &status);
    CHECK(status);

    // TODO 1: 残り 2 つのバッファ。
    cl_mem bufferB = NULL;
    cl_mem bufferC = NULL;

    // TODO 2: 残り 3 つの引数。
    CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &bufferA));

    // TODO 3: n 個以上のワークアイテムを、64 個ずつのグループで起動する。

    // TODO 4: bufferC を c に読み出す。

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
