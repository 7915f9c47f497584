import{Z as d,_ as f,d as s,k as h,l as a,p as c,t as p}from"./app-IVJIBDF3.js";var u=class{source="";whole=!1;failed=!1;constructor(t,e){this.table=t,this.id=e,this.show(!1)}async show(t){let e=await p(this.table.api.request("GET",`api/pictures/${this.id}${t?"":"/preview"}`));this.failed=!e&&!this.source,e&&(this.release(),Object.assign(this,{source:URL.createObjectURL(e),whole:t})),this.table.changed()}release(){URL.revokeObjectURL(this.source)}template(t){return this.failed?a(null,"Fetch the picture again",()=>this.show(!1)):this.source?s`<div class="illustration ${this.whole?"whole":""}" tabindex="0">
        <img alt=${t} src=${this.source} />
      </div>
      <div class="row end">
        ${a("fit",this.whole?"Fit":"Full size",()=>this.show(!this.whole),"quiet")}
      </div>`:s`<p class="muted">Fetching the picture…</p>`}};function m(i,t){let e=()=>i.connection.view.handouts[t],n;e()&&(f(i,t),c({title:e().name,table:i,wide:!!e().picture,onClose:()=>n?.release(),body({close:o}){if(!e())return o();let{name:w,text:l,picture:r}=e();return(r??void 0)!==n?.id&&(n?.release(),n=r?new u(i,r):void 0),s`${n?.template(w)}${l?s`<p class="handout" tabindex="0" .textContent=${l}></p>`:""}`}}))}function $(i,t,{name:e,picture:n}){let o=i.picture(n);return s`<button class="quiet grow paper" @click=${()=>m(i,t)}>
    ${o?s`<img alt="" src=${o.src} />`:h("sheet")} <span>${e}</span>
    ${d(i,t)?s`<span class="chip warn">new</span>`:""}
  </button>`}function v(i){c({title:"Handouts",table:i,body:()=>s`<ul>
        ${Object.entries(i.connection.view.handouts).reverse().map(([t,e])=>s`<li class="row">${$(i,t,e)}</li>`)}
      </ul>`})}export{m as a,$ as b,v as c};
