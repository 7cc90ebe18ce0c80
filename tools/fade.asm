; The DOS twin of `retrace bench --scene fade`: an x XOR y pattern, a tone, and all 256 DAC entries
; rewritten at every retrace. Assemble with -DDIVISOR=380 -DFRAMES=700.
        org 0x100
        mov ax, 0x13
        int 0x10
        mov ax, 0xA000
        mov es, ax
        xor di, di
        xor bx, bx
row:    xor cx, cx
pixel:  mov al, cl
        xor al, bl
        stosb
        inc cx
        cmp cx, 320
        jne pixel
        inc bx
        cmp bx, 200
        jne row

%macro put 2
        mov al, %2
        out %1, al
%endmacro
        put 0x43, 0xB6
        put 0x42, DIVISOR & 0xFF
        put 0x42, DIVISOR >> 8
        put 0x61, 3

        mov si, FRAMES
frame:  mov dx, 0x3DA
drawn:  in al, dx               ; wait for the picture, and then for the retrace after it
        and al, 8
        jnz drawn
blank:  in al, dx
        and al, 8
        jz blank
        mov dx, 0x3C8
        put dx, 0
        mov dx, 0x3C9
        mov di, si
        and di, 63
        xor bx, bx              ; the entry's level, times 256
        mov cx, 256
entry:  put dx, bh
        out dx, al
        out dx, al
        add bx, di
        loop entry
        dec si
        jnz frame
        put 0x61, 0
        int 0x20
