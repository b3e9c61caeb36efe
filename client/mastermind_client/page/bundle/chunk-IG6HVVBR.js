import{J as r,e as s,l as i}from"./chunk-GSPBV3IH.js";async function f({body:a,file:c},l,d){let t=document.createElement("div");t.className="printout worksheet";let o=t.attachShadow({mode:"open"});o.innerHTML=`<link rel="stylesheet" href="/static/worksheet.css">${a}`;let m=new Promise(n=>{Object.assign(o.firstElementChild,{onload:n,onerror:n})});document.body.prepend(t),await m;let e=new i,p=s`
<div class="sheet-body">
<p>${d}</p>
<button class="primary" autofocus @click=${()=>print()}>Print it</button>
<button @click=${()=>r(c)}>Save it as a file</button>
</div>`;e.show(l,p),await e.closed,t.remove()}export{f as a};
